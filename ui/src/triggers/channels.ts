interface Guide {
  /** What to do at the service before the form, and once the channel is saved. */
  before: string;
  after: string;
  /** The labels of the keys that the form asks for. */
  plain?: Record<string, string>;
  secrets: Record<string, string>;
  senders: string;
}

/** The kinds of trigger that are chat apps. */
export const channels: Record<string, Guide> = {
  telegram: {
    before: "In Telegram, send /newbot to @BotFather, and paste the token that it gives you.",
    after: "Write to the bot in Telegram to try it.",
    secrets: { token: "Bot token" },
    senders: "Ids or @usernames",
  },
  whatsapp: {
    before:
      "In your Meta app, the phone number ID is under API Setup, and the app secret under App settings. Use a system user’s token, which does not expire.",
    after: "In the Meta app’s WhatsApp configuration, enter this URL and the verify token, and subscribe to messages.",
    plain: { phone_number_id: "Phone number ID" },
    secrets: { token: "Access token", app_secret: "App secret" },
    senders: "Numbers with their country code",
  },
  slack: {
    before:
      "Make a Slack app with the bot scopes chat:write, app_mentions:read, im:history and files:read, and install it. Its signing secret is under Basic Information.",
    after:
      "In the Slack app, enter this URL under Event Subscriptions, and add app_mention and message.im. Under App Home, allow messages.",
    secrets: { token: "Bot token", signing_secret: "Signing secret" },
    senders: "Member ids",
  },
};

export const sendersHint = (kind: string) => `${channels[kind]?.senders}. With none, anyone who finds it is answered.`;

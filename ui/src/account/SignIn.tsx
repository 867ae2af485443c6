import { api, body } from "../api/client";
import { useAction, useGet } from "../api/hooks";
import type { Schemas } from "../api/types";
import { Button } from "../kit/Button";
import { Field } from "../kit/Field";
import { Failure, Notice } from "../kit/states";
import { submitting } from "./Door";
import type { Me } from "./me";
import { noteWayBack } from "./wayBack";

// The keys are the values of account.Refusal, which come back from the provider in the URL's fragment.
const refusals = new Map([
  ["#stale", "That sign-in took too long, or began in another browser or at another address. Try again."],
  ["#denied", "The provider did not sign you in."],
  ["#unverified", "The provider has not verified your email address."],
  ["#no-account", "You have no account here. Ask an administrator for one."],
  ["#deactivated", "Your account has been deactivated."],
  ["#taken", "The account with your address belongs to another user of the provider. Ask an administrator."],
  ["#failed", "Signing in through the provider failed. The server's log has the cause."],
]);

export function SignIn({ email, onSignedIn }: { email?: string; onSignedIn: (me: Me) => void }) {
  const provider = useGet("/sign-in").data?.provider;
  const signIn = useAction((fields: Schemas["SignIn"]) => body(api.POST("/sign-in", { body: fields })), { inline: true, then: onSignedIn });
  const visit = useAction(() => body(api.POST("/sign-in/oidc")), {
    inline: true,
    then: ({ url }) => {
      noteWayBack();
      location.assign(url);
    },
    touches: ["/sign-in"],
  });
  const refusal = signIn.isIdle && refusals.get(location.hash);
  return (
    <form className="stack" onSubmit={submitting(signIn.mutate)}>
      {refusal && <Notice tone="bad">{refusal}</Notice>}
      {provider && (
        <>
          <Button busy={visit.isPending} onClick={() => visit.mutate()}>
            Continue with {provider}
          </Button>
          <hr />
        </>
      )}
      <Field label="Email address">
        <input
          name="email"
          defaultValue={email}
          inputMode="email"
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          autoFocus
          required
        />
      </Field>
      <Field label="Password">
        <input name="password" type="password" autoComplete="current-password" required />
      </Field>
      <Failure error={signIn.error ?? visit.error} />
      <Button type="submit" variant="primary" busy={signIn.isPending}>
        Sign in
      </Button>
      <small>Forgot your password? An administrator can send you a link.</small>
    </form>
  );
}

import { CircleCheck, KeyRound, LogIn, PlugZap } from "lucide-react";
import { useEffect, useState } from "react";
import { useMe } from "../account/me";
import { api, body } from "../api/client";
import { useAction, useGet } from "../api/hooks";
import type { Schemas } from "../api/types";
import { Button, Copyable, LinkButton } from "../kit/Button";
import { confirm } from "../kit/Dialog";
import { sentence } from "../kit/format";
import { Badge, Failure, Notice, type Tone } from "../kit/states";
import { useParam } from "../kit/store";
import { Time } from "../kit/Time";
import { SetCredential } from "../settings/Credentials";
import { untested, type Status } from "./connector";
import s from "./Connectors.module.css";

const states: Record<Status["state"], [Tone, string]> = {
  ready: ["good", "Configured"],
  needs_credential: ["warn", "Needs your credential"],
  needs_sign_in: ["warn", "Needs a sign-in"],
  broken: ["bad", "Sign in again"],
};

export const StateBadge = ({ status: { state } }: { status: Status }) => <Badge tone={states[state][0]}>{states[state][1]}</Badge>;

export const Callback = ({ url }: { url: string }) => (
  <div className="stack tight">
    <small>Register this with the service, as the redirect or callback URL:</small>
    <Copyable text={url} label="Copy the redirect URL" />
  </div>
);

/** What a connector needs of the user, and whether it works. `secret` is the shared one that it names. */
export function Standing({ status, secret }: { status: Status; secret?: string }) {
  const { name, state, credentials = [] } = status;
  const me = useMe();
  const own = useGet("/credentials", undefined, { enabled: !!credentials?.length }).data?.items ?? [];
  const [editing, setEditing] = useState<Schemas["Credential"]>();
  const test = useAction(() => body(api.POST("/connectors/{name}/test", { params: { path: { name } } })), {
    inline: true,
    touches: ["/connector-statuses", "/connectors/{name}/status"],
  });
  const due = untested.useValue() === name && state === "ready";
  const { mutate } = test;
  useEffect(() => {
    if (!due) return;
    untested.set("");
    mutate();
  }, [due, mutate]);

  return (
    <div role="group" aria-label="Connection" className={s.rows}>
      {own
        .filter((credential) => credentials?.includes(credential.name))
        .map((credential) => (
          <div key={credential.name} className="row">
            <KeyRound className="muted" />
            <div className="grow">
              <b>Your credential</b>
              <p className="muted">
                {credential.set_at ? (
                  <>
                    {credential.name}, added <Time at={credential.set_at} />
                  </>
                ) : (
                  (credential.description ?? credential.name)
                )}
              </p>
            </div>
            <Button variant={credential.set_at ? "plain" : "primary"} onClick={() => setEditing(credential)}>
              {credential.set_at ? "Replace" : "Add yours"}
            </Button>
          </div>
        ))}
      {secret && !credentials?.includes(secret) && (
        <div className="row">
          <KeyRound className="muted" />
          <div className="grow">
            <b>Shared secret</b>
            <p className="muted">{secret}</p>
          </div>
          {me.is("admin") && <LinkButton to={`/settings/secrets/${secret}`}>Change</LinkButton>}
        </div>
      )}
      {status.auth === "oauth2" && <SignIn status={status} />}
      <div className="stack tight">
        <div className="row">
          {test.data?.ok ? <CircleCheck className={s.good} /> : <PlugZap className="muted" />}
          <div className="grow" role="status">
            <b>{test.isPending ? "Testing…" : test.data?.ok ? "The test passed" : test.data ? "The test failed" : "Test the connection"}</b>
            <p className="muted">{test.data?.ok ? sentence(test.data.message) : "With the credentials that your runs would have."}</p>
          </div>
          <Button busy={test.isPending} disabled={state !== "ready"} onClick={() => mutate()}>
            Test
          </Button>
        </div>
        {test.data?.ok === false && <Notice tone="bad">{sentence(test.data.message)}</Notice>}
        <Failure error={test.error} />
      </div>
      {editing && <SetCredential credential={editing} onSaved={() => untested.set(name)} onClose={() => setEditing(undefined)} />}
    </div>
  );
}

export function SignIn({ status: { name, per_user, may_sign_in, signed_in_at, problem, callback_url } }: { status: Status }) {
  const params = { path: { name } };
  const builds = useMe().is("builder");
  const [error] = useParam("error");
  const begin = useAction(() => body(api.POST("/connectors/{name}/sign-in", { params })), {
    then: ({ url }) => {
      location.assign(url);
      // Set only on leaving: the old sign-in is not the one to test.
      addEventListener("pagehide", () => untested.set(name), { once: true });
    },
  });
  const end = useAction(() => api.DELETE("/connectors/{name}/sign-in", { params }), { done: "Signed out" });
  const askToEnd = async () => {
    const detail = `${per_user ? "Your" : "All"} runs will fail to use it until the next sign-in.`;
    if (await confirm({ title: `Sign out of ${name}?`, detail, submit: "Sign out" })) end.mutate();
  };
  const whose = per_user ? "Your runs act as the account that you sign in with." : "All runs act as the account that signs in.";
  return (
    <div className="stack">
      <div className="row">
        <LogIn className="muted" />
        <div className="grow">
          <b>
            {signed_in_at ? (
              <>
                Signed in <Time at={signed_in_at} />
              </>
            ) : (
              "Not signed in"
            )}
          </b>
          <p className="muted">{may_sign_in ? whose : "Its owner or an administrator signs in for everyone."}</p>
        </div>
        {may_sign_in && (
          <Button
            variant={signed_in_at ? "plain" : "primary"}
            busy={begin.isPending || end.isPending}
            onClick={signed_in_at ? askToEnd : () => begin.mutate()}
          >
            {signed_in_at ? "Sign out" : "Sign in"}
          </Button>
        )}
      </div>
      {error ? (
        <Notice tone="bad">The sign-in failed. {sentence(error)}</Notice>
      ) : (
        problem && <Notice tone="bad">{sentence(problem)}</Notice>
      )}
      {builds && callback_url && !signed_in_at && <Callback url={callback_url} />}
    </div>
  );
}

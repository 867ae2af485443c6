import { X } from "lucide-react";
import { useId, useLayoutEffect, useRef, type ReactNode, type SyntheticEvent } from "react";
import { Button } from "./Button";
import s from "./Dialog.module.css";
import { classes } from "./format";
import { Failure } from "./states";
import { createStore } from "./store";

/** A modal that is open for as long as it is rendered. */
export function Modal({
  onClose,
  className,
  children,
  ...rest
}: {
  onClose: () => void;
  className?: string;
  children: ReactNode;
  "aria-label"?: string;
  "aria-labelledby"?: string;
  closedby?: "any";
  onCancel?: (event: SyntheticEvent) => void;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element
      ?.querySelector<HTMLElement>("input:not([type=hidden], [type=radio]):enabled, select:enabled, textarea:enabled, [type=submit]")
      ?.focus();
    // Closing, unlike removing, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={classes(s.modal, className)}
      onClose={(e) => e.target === dialog.current && !dialog.current.open && onClose()}
      {...rest}
    >
      {children}
    </dialog>
  );
}

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Makes it a form with this button, and Cancel. onSubmit gets the values of the fields that have names. */
  submit?: string;
  onSubmit?: (fields: Record<string, string>) => void;
  danger?: boolean;
  disabled?: boolean;
  /** What useAction returned, with `inline`: the dialog shows that it is under way, or its error. */
  action?: { isPending: boolean; error: Error | null };
  /** More buttons, at the start of the footer. */
  extra?: ReactNode;
  /** Escape and the close button ask first. Cancel does not. */
  unsaved?: boolean;
  wide?: boolean;
  children?: ReactNode;
}

export function Dialog({ title, onClose, submit, onSubmit, danger, disabled, action, extra, unsaved, wide, children }: DialogProps) {
  const id = useId();
  const dismiss = async (event: SyntheticEvent) => {
    // A file field's own cancel event bubbles.
    if (event.type === "cancel" && event.target !== event.currentTarget) return;
    event.preventDefault();
    if (!unsaved || (await confirm({ title: "Close without saving?", detail: "Your changes will be lost.", submit: "Discard changes" })))
      onClose();
  };
  return (
    <Modal aria-labelledby={id} onClose={onClose} onCancel={dismiss} className={wide ? s.wide : undefined}>
      <form
        className={s.form}
        onSubmit={(e) => {
          e.preventDefault();
          e.stopPropagation();
          onSubmit?.(Object.fromEntries(new FormData(e.currentTarget)) as Record<string, string>);
        }}
      >
        <div className={s.head}>
          <h2 id={id} className="grow">
            {title}
          </h2>
          <Button small icon={X} label="Close" onClick={dismiss} />
        </div>
        <div className={classes("stack", s.body)}>{children}</div>
        {action?.error && (
          <div className={s.failure}>
            <Failure error={action.error} />
          </div>
        )}
        {(submit || extra) && (
          <div className={s.foot}>
            <div className="row grow">{extra}</div>
            <Button onClick={onClose}>{submit ? "Cancel" : "Close"}</Button>
            {submit && (
              <Button type="submit" variant={danger ? "danger" : "primary"} busy={action?.isPending} disabled={disabled}>
                {submit}
              </Button>
            )}
          </div>
        )}
      </form>
    </Modal>
  );
}

interface Question {
  title: string;
  detail?: ReactNode;
  /** The verb on the button that agrees. */
  submit: string;
  danger?: boolean;
}

const asked = createStore<(Question & { answer: (yes: boolean) => void }) | null>(null);

/** Asks before something that cannot be undone. */
export const confirm = (question: Question) => new Promise<boolean>((answer) => asked.set({ danger: true, ...question, answer }));

export function Confirmations() {
  const question = asked.useValue();
  if (!question) return null;
  const close = (yes: boolean) => {
    asked.set(null);
    question.answer(yes);
  };
  return (
    <Dialog {...question} onClose={() => close(false)} onSubmit={() => close(true)}>
      <p className="muted">{question.detail}</p>
    </Dialog>
  );
}

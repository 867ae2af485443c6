import { Check, Copy, LoaderCircle, type LucideIcon } from "lucide-react";
import { useState, type ComponentProps, type MouseEvent } from "react";
import { Link } from "wouter";
import s from "./Button.module.css";
import { classes } from "./format";

interface Look {
  variant?: "plain" | "primary" | "ghost" | "danger";
  icon?: LucideIcon;
  /** Names a button that shows only its icon, and is its tooltip. */
  label?: string;
  small?: boolean;
}

export type ButtonProps = Look & ComponentProps<"button"> & { busy?: boolean };

const look = ({ variant, label, small }: Look, className?: string) => ({
  className: classes(s.button, s[variant ?? (label ? "ghost" : "plain")], !!label && s.square, small && s.small, className),
  "aria-label": label,
  title: label,
});

export const Spinner = () => <LoaderCircle className={s.spinner} />;

export function Button({ variant, icon: Icon, label, small, busy, disabled, className, children, ...rest }: ButtonProps) {
  return (
    <button type="button" {...look({ variant, label, small }, className)} disabled={disabled || busy} {...rest}>
      {busy ? <Spinner /> : Icon && <Icon />}
      {children}
    </button>
  );
}

/** Ignores the second half of a double click. It is for a button that takes the place of one that was just pressed. */
export const firstClick = (act: () => void) => (event: MouseEvent) => event.detail > 1 || act();

/** A link that looks like a button. `to` is a page of the app, and `href` anything else, such as a download. */
export function LinkButton({
  variant,
  icon: Icon,
  label,
  small,
  to,
  className,
  children,
  ...rest
}: Look & ComponentProps<"a"> & { to?: string }) {
  const link = (
    <a {...look({ variant, label, small }, className)} {...rest}>
      {Icon && <Icon />}
      {children}
    </a>
  );
  return to ? (
    <Link to={to} asChild>
      {link}
    </Link>
  ) : (
    link
  );
}

/** Saves a URL as a file. Without a name, the server's is used. */
export const download = (href: string, name = "") => Object.assign(document.createElement("a"), { href, download: name }).click();

export async function copy(text: string) {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  // A page that came over plain HTTP has no navigator.clipboard.
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill, { once: true });
  document.execCommand("copy");
}

export function CopyButton({ text, ...rest }: { text: string } & ButtonProps) {
  const [copied, setCopied] = useState(false);
  const onClick = async () => {
    await copy(text);
    setCopied(true);
    setTimeout(() => setCopied(false), 1500);
  };
  return <Button small label={rest.children ? undefined : "Copy"} {...rest} icon={copied ? Check : Copy} onClick={onClick} />;
}

/** Text to take elsewhere, such as a command, a URL or a new token. */
export const Copyable = ({ text, label = "Copy" }: { text: string; label?: string }) => (
  <div className={s.copyable}>
    {/* Wrapped lines would hide a program's indentation. */}
    <pre className={classes("code", text.includes("\n") && s.program)} tabIndex={text.includes("\n") ? 0 : undefined}>
      {text}
    </pre>
    <CopyButton text={text} label={label} />
  </div>
);

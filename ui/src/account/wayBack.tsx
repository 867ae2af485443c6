import { useEffect, useState } from "react";
import { Redirect } from "wouter";
import { origin } from "../api/client";

const key = "errand.wayBack";

/** Notes the page before a visit to the provider, which always ends at /sign-in. A second try from there keeps the first's. */
export function noteWayBack() {
  const page = location.href.slice(origin.length);
  if (!page.startsWith("/sign-in")) sessionStorage.setItem(key, page);
}

/** Goes to the page that was noted, once, or else to the dashboard. */
export function WayBack() {
  const [page] = useState(() => sessionStorage.getItem(key) ?? "/");
  useEffect(() => sessionStorage.removeItem(key), []);
  return <Redirect to={page} replace />;
}

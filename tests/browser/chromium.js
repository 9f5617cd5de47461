import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A host name that is not localhost, so that browsers treat plain http on it as insecure. */
export const PLAIN_HOST = "dice.test";

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

/** The system's Chromium, or the one that `CHROMIUM` names. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
  ],
};

// Understudy's side of the driver: acts come on stdin and events go to stdout, as JSON lines.

import type { ClientCapabilities, ContentBlock, McpServer } from "@agentclientprotocol/sdk";

export const DESCRIPTION = {
  name: "typescript-sdk",
  acts: [
    ...["start", "new_session", "load", "resume", "list", "close", "delete", "authenticate", "logout"],
    ...["set_mode", "set_config", "prompt", "cancel", "choose", "answer", "decline"],
  ],
  settings: ["capabilities", "additional_directories", "mcp_servers", "timers"],
  shows: [
    ...["turns", "session", "prompt", "reply", "messages", "thoughts", "stop", "status", "error", "usage"],
    ...["text", "user_text", "content", "tools", "permissions", "questions", "plan", "state"],
    ...["connected", "auth_required", "opened", "closed", "sessions", "errors", "exited"],
    ...["-tools.name", "-tools.input", "-tools.exit_code", "-tools.parent"],
  ],
  reference: false,
};

export interface Start {
  act: "start";
  agent: [string, ...string[]];
  cwd: string;
  capabilities?: ClientCapabilities;
  additional_directories?: string[];
  mcp_servers?: McpServer[];
  timers?: { handshake?: number; cancel?: number; exit?: number };
}

export type Answer = string | number | boolean | string[] | null;

export type Act =
  | Start
  | { act: "describe" | "new_session" | "list" | "logout" }
  | { act: "load" | "resume"; session: string }
  | { act: "close" | "delete" | "cancel"; session?: string }
  | { act: "authenticate"; method: string }
  | { act: "set_mode"; session?: string; mode: string }
  | { act: "set_config"; session?: string; id: string; value: string | boolean }
  | { act: "prompt"; session?: string; text?: string; blocks?: ContentBlock[] }
  | { act: "choose"; id: number; option: string | null }
  | { act: "answer"; id: number; answer: Answer }
  | { act: "decline"; id: number };

export function emit(event: string, fields: object = {}): void {
  process.stdout.write(`${JSON.stringify({ event, ...fields })}\n`);
}

/** An event's `error`. An agent's own has a `code`, and may have `data`. */
export function describeError(thrown: unknown): { message: string; code?: unknown; data?: unknown } {
  if (!(thrown instanceof Error)) return { message: String(thrown) };
  const { message, code, data } = thrown as Error & { code?: unknown; data?: unknown };
  return { message, code, data };
}

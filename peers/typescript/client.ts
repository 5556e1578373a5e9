// A client on the official SDK. Usage: client.js PROMPT AGENT [ARGUMENT...]. It prints the reply when the turn ends.

import { spawn } from "node:child_process";
import { Readable, Writable } from "node:stream";

import { client, methods, ndJsonStream, PROTOCOL_VERSION } from "@agentclientprotocol/sdk";

const [text, command, ...args] = process.argv.slice(2);
if (text === undefined || command === undefined) {
  throw new Error("usage: client.js PROMPT AGENT [ARGUMENT...]");
}

const child = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
const stream = ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout));
const reply: string[] = [];

try {
  await client({ name: "typescript-sdk" })
    .onRequest(methods.client.session.requestPermission, ({ params }) => {
      const option = params.options.find(({ kind }) => kind === "allow_once");
      return {
        outcome: option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" },
      };
    })
    .onNotification(methods.client.session.update, ({ params: { update } }) => {
      if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text") {
        reply.push(update.content.text);
      }
    })
    .connectWith(stream, async (agent) => {
      await agent.request(methods.agent.initialize, { protocolVersion: PROTOCOL_VERSION });
      const { sessionId } = await agent.request(methods.agent.session.new, {
        cwd: process.cwd(),
        mcpServers: [],
      });
      await agent.request(methods.agent.session.prompt, { sessionId, prompt: [{ type: "text", text }] });
    });
  console.log(reply.join(""));
} finally {
  child.stdin.end();
}

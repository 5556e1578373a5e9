// An agent on the official SDK. Usage: agent.js COUNT TEXT. It answers each prompt with COUNT chunks of TEXT.

import { Readable, Writable } from "node:stream";

import { agent, methods, ndJsonStream, PROTOCOL_VERSION } from "@agentclientprotocol/sdk";

const [count, text] = process.argv.slice(2);
if (count === undefined || text === undefined) {
  throw new Error("usage: agent.js COUNT TEXT");
}
const chunks = Number(count);

agent({ name: "typescript-sdk" })
  .onRequest(methods.agent.initialize, () => ({ protocolVersion: PROTOCOL_VERSION }))
  .onRequest(methods.agent.session.new, () => ({ sessionId: "s1" }))
  .onRequest(methods.agent.session.prompt, async ({ params, client }) => {
    for (let sent = 0; sent < chunks; sent++) {
      await client.notify(methods.client.session.update, {
        sessionId: params.sessionId,
        update: { sessionUpdate: "agent_message_chunk", content: { type: "text", text } },
      });
    }
    return { stopReason: "end_turn" };
  })
  .connect(ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin)));

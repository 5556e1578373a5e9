// A command line for acp-factory, which has none. Usage: acp-factory.js AGENT PROMPT.
// File access is the library's default. Terminals would need handlers of ours, so there are none.

import { AgentFactory } from "acp-factory";

const [command, prompt] = process.argv.slice(2);
if (command === undefined || prompt === undefined) {
  throw new Error("usage: acp-factory.js AGENT PROMPT");
}

AgentFactory.register("agent", { command, args: [] });
const agent = await AgentFactory.spawn("agent", { permissionMode: "auto-approve" });
try {
  const session = await agent.createSession(process.cwd());
  for await (const update of session.prompt(prompt)) {
    if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text") {
      process.stdout.write(update.content.text);
    }
  }
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
await agent.close();
// close() leaves a timer running.
process.stdout.write("\n", () => process.exit());

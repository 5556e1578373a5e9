// A driver for a small client on the official TypeScript SDK. See docs/write-a-driver.md.

import { createInterface } from "node:readline";
import { setImmediate } from "node:timers/promises";

import { Client } from "./client.js";
import { type Act, describeError, DESCRIPTION, emit } from "./protocol.js";

let started: Promise<Client> | undefined;

async function perform(act: Act): Promise<unknown> {
  if (act.act === "describe") return DESCRIPTION;
  if (act.act === "start") {
    const previous = started;
    started = stop(previous).then(() => Client.start(act));
    await started;
    return;
  }
  if (!started) throw new Error("no agent has been started");
  const client = await started;
  switch (act.act) {
    case "new_session":
      await client.open("new");
      return;
    case "load":
    case "resume":
      await client.open(act.act === "load" ? "loaded" : "resumed", act.session);
      return;
    case "list":
      return client.list();
    case "close":
    case "delete":
      return client.remove(act.act, act.session);
    case "authenticate":
      return client.authenticate(act.method);
    case "logout":
      return client.logout();
    case "set_mode":
      return client.setMode(act.mode, act.session);
    case "set_config":
      return client.setConfig(act.id, act.value, act.session);
    case "prompt":
      return client.prompt(act.blocks ?? [{ type: "text", text: act.text ?? "" }], act.session);
    case "cancel":
      return client.cancel(act.session);
    case "choose":
    case "answer":
    case "decline":
      client.asks.take(act);
      return;
    default:
      throw Object.assign(new Error("this driver has no such act"), { code: "unsupported" });
  }
}

async function stop(client: Promise<Client> | undefined): Promise<void> {
  await (await client?.catch(() => undefined))?.stop();
}

// Acts overlap: a permission is answered while the act that led to it is still under way.
for await (const line of createInterface({ input: process.stdin })) {
  if (!line.trim()) continue;
  const act = JSON.parse(line) as Act;
  perform(act).then(
    (result) => {
      emit("done", { act: act.act, result });
    },
    (thrown: unknown) => {
      emit("done", { act: act.act, error: describeError(thrown) });
    },
  );
  // An answer has to be on its way before a cancel that follows it.
  await setImmediate();
}
await stop(started);

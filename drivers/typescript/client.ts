// The client's connection to one agent. Framing, validation and dispatch are left to the SDK.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";

import * as acp from "@agentclientprotocol/sdk";

import { Asks } from "./asks.js";
import { describeError, DESCRIPTION, emit, type Start } from "./protocol.js";
import { Session } from "./session.js";

const AUTH_REQUIRED = -32000;
const CAPABILITIES = { elicitation: { form: {}, url: {} }, session: { configOptions: { boolean: {} } } };

export class Client {
  readonly asks = new Asks();
  private readonly child;
  private readonly exited: Promise<void>;
  private readonly agent: acp.ClientContext;
  private readonly sessions = new Map<string, Session>();
  private hello: acp.InitializeResponse = { protocolVersion: acp.PROTOCOL_VERSION };
  private current?: Session;
  private opening?: Promise<Session>;
  /** Updates can overtake the answer that names their session. */
  private early: acp.SessionNotification[] = [];
  private isStopping = false;

  static async start(settings: Start): Promise<Client> {
    const client = new Client(settings);
    try {
      await within(settings.timers?.handshake ?? 60_000, "the handshake", client.initialize());
      return client;
    } catch (thrown) {
      await client.stop();
      throw thrown;
    }
  }

  private constructor(private readonly settings: Start) {
    const [command, ...args] = settings.agent;
    const child = (this.child = spawn(command, args, { cwd: settings.cwd }));
    let stderr = "";
    child.stderr.setEncoding("utf8").on("data", (text: string) => (stderr = (stderr + text).slice(-4096)));
    child.on("error", ({ message }) => (stderr += message));
    this.exited = new Promise((done) => {
      child.on("close", (code, signal) => {
        if (!this.isStopping || code) emit("exited", { code, signal, stderr });
        done();
      });
    });
    const connection = acp
      .client({ name: DESCRIPTION.name })
      .onNotification("session/update", ({ params }) => {
        const session = this.sessions.get(params.sessionId);
        if (session) session.update(params.update);
        else if (this.opening) this.early.push(params);
      })
      .onRequest("session/request_permission", async ({ params, signal }) => {
        const session = this.sessions.get(params.sessionId);
        if (!session) throw acp.RequestError.invalidParams(undefined, "no such session");
        return this.asks.permission(session, params, signal);
      })
      .onRequest("elicitation/create", ({ params, signal }) => {
        if (!Object.hasOwn(this.offer.elicitation ?? {}, params.mode)) {
          throw acp.RequestError.invalidParams(undefined, "that mode was not advertised");
        }
        return this.asks.question(this.hello.agentInfo?.name ?? command, params, signal);
      })
      .connect(acp.ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout)));
    this.agent = connection.agent;
  }

  private async initialize(): Promise<void> {
    this.hello = await this.agent.request("initialize", {
      protocolVersion: acp.PROTOCOL_VERSION,
      clientInfo: { name: DESCRIPTION.name, version: "1.0.0" },
      clientCapabilities: this.offer,
    });
    const version = this.hello.protocolVersion;
    need(version === acp.PROTOCOL_VERSION, `our protocol version: it answered ${String(version)}`);
    emit("connected", { agent: this.hello.agentInfo, auth_methods: this.authMethods });
  }

  async stop(): Promise<void> {
    const grace = this.settings.timers?.exit ?? 2000;
    this.isStopping = true;
    this.asks.withdraw();
    this.child.stdin.end();
    for (const signal of ["SIGTERM", "SIGKILL"] as const) {
      await within(grace, "the exit", this.exited).catch(() => this.child.kill(signal));
    }
  }

  /** What the client advertises. */
  private get offer(): acp.ClientCapabilities {
    const { elicitation, session } = this.settings.capabilities ?? CAPABILITIES;
    return { elicitation, session: { configOptions: session?.configOptions } };
  }

  private get can(): acp.AgentCapabilities {
    return this.hello.agentCapabilities ?? {};
  }

  private get authMethods(): { id: string; name: string; terminal: boolean }[] {
    return (this.hello.authMethods ?? []).map((method) => ({
      id: method.id,
      name: method.name,
      terminal: "type" in method && (method.type as string) === "terminal",
    }));
  }

  async authenticate(methodId: string): Promise<void> {
    need(this.authMethods.some(({ id, terminal }) => id === methodId && !terminal), `the login ${methodId}`);
    await this.agent.request("authenticate", { methodId });
  }

  async logout(): Promise<void> {
    need(this.can.auth?.logout, "logout");
    await this.agent.request("logout", {});
  }

  private readonly offerLogin = (thrown: unknown): never => {
    const { code, message } = describeError(thrown);
    if (code === AUTH_REQUIRED) emit("auth_required", { message, auth_methods: this.authMethods });
    throw thrown;
  };

  async open(how: "new" | "loaded" | "resumed", id?: string): Promise<Session> {
    if (how === "loaded") need(this.can.loadSession, "session/load");
    if (how === "resumed") need(this.can.sessionCapabilities?.resume, "session/resume");
    this.opening = (id === undefined ? this.create() : this.reopen(how === "loaded", id)).catch(this.offerLogin);
    try {
      const session = (this.current = await this.opening);
      emit("session_opened", { session: session.id, how });
      return session;
    } finally {
      this.opening = undefined;
    }
  }

  private get setup(): acp.NewSessionRequest {
    const { cwd, mcp_servers = [], additional_directories = [] } = this.settings;
    const transports: Record<string, unknown> = { stdio: true, ...this.can.mcpCapabilities };
    const roots = [...new Set(additional_directories)].filter((root) => root !== cwd);
    const takesRoots = this.can.sessionCapabilities?.additionalDirectories && roots.length > 0;
    return {
      cwd,
      mcpServers: mcp_servers.filter((server) => transports["type" in server ? server.type : "stdio"]).map(locate),
      additionalDirectories: takesRoots ? roots : undefined,
    };
  }

  private async create(): Promise<Session> {
    const opened = await this.agent.request("session/new", this.setup);
    const session = new Session(opened.sessionId);
    this.sessions.set(session.id, session);
    session.configure(opened);
    for (const { sessionId, update } of this.early.splice(0)) {
      if (sessionId === session.id) session.update(update);
    }
    return session;
  }

  private async reopen(withHistory: boolean, sessionId: string): Promise<Session> {
    const previous = this.sessions.get(sessionId);
    const session = new Session(sessionId);
    this.sessions.set(sessionId, session);
    session.isLoading = withHistory;
    try {
      const method = withHistory ? "session/load" : "session/resume";
      session.configure(await this.agent.request(method, { ...this.setup, sessionId }));
      return session;
    } catch (thrown) {
      if (previous) this.sessions.set(sessionId, previous);
      else this.sessions.delete(sessionId);
      throw thrown;
    } finally {
      session.endHistory();
    }
  }

  async list(): Promise<void> {
    need(this.can.sessionCapabilities?.list, "session/list");
    const sessions = [];
    const cursors = new Set<string | undefined>();
    for (let cursor: string | undefined; !cursors.has(cursor); ) {
      cursors.add(cursor);
      const page = await this.agent.request("session/list", { cwd: this.settings.cwd, cursor });
      sessions.push(...page.sessions.map(({ sessionId, title, cwd }) => ({ id: sessionId, title, cwd })));
      cursor = page.nextCursor ?? undefined;
    }
    emit("sessions", { sessions });
  }

  async remove(how: "close" | "delete", sessionId = this.session().id): Promise<void> {
    need(this.can.sessionCapabilities?.[how], `session/${how}`);
    this.asks.withdraw(sessionId);
    await this.agent.request(`session/${how}`, { sessionId });
    if (this.current?.id === sessionId) this.current = undefined;
    if (this.sessions.delete(sessionId)) emit("session_closed", { session: sessionId });
  }

  private session(id?: string): Session {
    const session = id === undefined ? this.current : this.sessions.get(id);
    if (!session) throw new Error("no such session is open");
    return session;
  }

  async setMode(modeId: string, id?: string): Promise<void> {
    const session = this.session(id);
    const option = session.config.find(({ category }) => category === "mode");
    if (option && !session.modes) return this.setConfig(option.id, modeId, id);
    need(session.modes?.availableModes.some((mode) => mode.id === modeId), `the mode ${modeId}`);
    await this.agent.request("session/set_mode", { sessionId: session.id, modeId });
    session.update({ sessionUpdate: "current_mode_update", currentModeId: modeId });
  }

  async setConfig(configId: string, value: string | boolean, id?: string): Promise<void> {
    const session = this.session(id);
    const option = session.config.find((option) => option.id === configId);
    need(option?.values.includes(value), `${String(value)} for ${configId}`);
    const typed = typeof value === "boolean" ? { type: "boolean" as const, value } : { value };
    const params = { sessionId: session.id, configId, ...typed };
    session.configure(await this.agent.request("session/set_config_option", params));
  }

  async prompt(prompt: acp.ContentBlock[], id?: string): Promise<void> {
    const { image, audio, embeddedContext } = this.can.promptCapabilities ?? {};
    const takes = { text: true, resource_link: true, image, audio, resource: embeddedContext };
    for (const { type } of prompt) need(takes[type], `${type} content`);
    const session = id === undefined ? await (this.opening ?? this.current ?? this.open("new")) : this.session(id);
    session.enqueue(prompt, async (cancelled) => {
      const answer = this.agent.request("session/prompt", { sessionId: session.id, prompt }).catch(this.offerLogin);
      const patience = this.settings.timers?.cancel ?? 10_000;
      try {
        return await Promise.race([answer, cancelled.then(() => within(patience, "the cancel", answer))]);
      } finally {
        this.asks.withdraw(session.id);
      }
    });
  }

  async cancel(id?: string): Promise<void> {
    const session = id === undefined ? this.current : this.sessions.get(id);
    const sent = session?.cancel() && this.agent.notify("session/cancel", { sessionId: session.id });
    this.asks.withdraw(session?.id);
    await sent;
  }
}

function need(offered: unknown, what: string): void {
  if (!offered) throw new Error(`the agent does not offer ${what}`);
}

/** ACP wants the command of a stdio server as an absolute path. */
function locate(server: acp.McpServer): acp.McpServer {
  if (!("command" in server)) return server;
  const candidates = (process.env.PATH ?? "").split(delimiter).map((folder) => resolve(folder, server.command));
  return { ...server, command: candidates.find(existsSync) ?? resolve(server.command) };
}

function within<T>(milliseconds: number, what: string, work: Promise<T>): Promise<T> {
  const late = sleep(milliseconds, undefined, { ref: false }).then(() => {
    throw new Error(`${what} timed out`);
  });
  return Promise.race([work, late]);
}

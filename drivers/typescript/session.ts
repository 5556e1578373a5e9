// What the client shows of one session. A real client draws where this calls `show`.

import type * as acp from "@agentclientprotocol/sdk";

import { describeError, emit } from "./protocol.js";

type Role = "agent" | "thought" | "user";
type Send = (cancelled: Promise<void>) => Promise<acp.PromptResponse>;

interface Turn {
  number: number;
  isOver: boolean;
  reply?: Message;
  usage: object;
  cancel?: () => void;
  isCancelled?: boolean;
}

interface Message {
  number: number;
  role: Role;
  turn?: Turn;
  text: string;
}

interface Tool {
  call: acp.ToolCallUpdate;
  turn?: Turn;
  isRefused?: boolean;
}

const STATUS: Record<string, string> = { end_turn: "completed", cancelled: "cancelled", refusal: "refused" };

// Both count across sessions.
let turns = 0;
let messages = 0;

export class Session {
  isLoading = false;
  modes?: acp.SessionModeState;
  config: { id: string; value: unknown; category?: string | null; values: unknown[] }[] = [];
  private title?: string | null;
  private commands: object[] = [];
  private turn?: Turn;
  private queue: { prompt: acp.ContentBlock[]; send: Send }[] = [];
  /** The message that a chunk with no `messageId` continues. */
  private open?: Message;
  private readonly named = new Map<string, Message>();
  private readonly tools = new Map<string, Tool>();
  /** In a history, the user's text since the agent last spoke. */
  private pastPrompt?: string;

  constructor(readonly id: string) {}

  private show(event: string, fields: object): void {
    emit(event, { session: this.id, ...fields });
  }

  get isCancelled(): boolean {
    return this.turn?.isCancelled === true && !this.turn.isOver;
  }

  enqueue(prompt: acp.ContentBlock[], send: Send): void {
    this.queue.push({ prompt, send });
    if (this.turn?.isOver !== false) void this.runQueue();
  }

  private async runQueue(): Promise<void> {
    for (let next; (next = this.queue.shift()); ) {
      const turn = this.startTurn(next.prompt.map(textOf).join(""));
      try {
        const answer = await next.send(new Promise((resolve) => (turn.cancel = resolve)));
        turn.usage = { ...turn.usage, ...tokens(answer) };
        const status = turn.isCancelled ? "cancelled" : (STATUS[answer.stopReason] ?? "incomplete");
        this.endTurn({ status, stop: answer.stopReason });
      } catch (thrown) {
        this.endTurn({ status: turn.isCancelled ? "cancelled" : "failed", error: describeError(thrown) });
      }
    }
  }

  /** Returns whether a turn was running. */
  cancel(): boolean {
    this.queue = [];
    if (!this.turn?.cancel || this.turn.isOver) return false;
    this.turn.isCancelled = true;
    this.turn.cancel();
    return true;
  }

  private startTurn(prompt: string): Turn {
    this.open = undefined;
    this.turn = { number: ++turns, isOver: false, usage: {} };
    this.show("turn_started", { turn: turns, prompt, loaded: this.isLoading });
    return this.turn;
  }

  private endTurn(how: object): void {
    const turn = this.turn;
    if (!turn || turn.isOver) return;
    turn.isOver = true;
    this.open = undefined;
    for (const tool of this.tools.values()) if (tool.turn === turn) this.show("tool", row(tool));
    this.show("turn_ended", { turn: turn.number, reply: turn.reply?.text ?? "", usage: turn.usage, ...how });
  }

  /** A history has no turn markers, so a turn starts wherever the user has spoken. */
  private startPastTurn(): void {
    if (!this.isLoading || (this.turn && this.pastPrompt === undefined)) return;
    this.endTurn({ status: "loaded" });
    this.startTurn(this.pastPrompt ?? "");
    this.pastPrompt = undefined;
  }

  endHistory(): void {
    if (this.pastPrompt !== undefined) this.startPastTurn();
    this.endTurn({ status: "loaded" });
    this.isLoading = false;
  }

  update(update: acp.SessionUpdate): void {
    switch (update.sessionUpdate) {
      case "user_message_chunk":
        if (this.isLoading) this.pastPrompt = (this.pastPrompt ?? "") + textOf(update.content);
        this.addChunk("user", update);
        break;
      case "agent_message_chunk":
      case "agent_thought_chunk":
        this.startPastTurn();
        this.addChunk(update.sessionUpdate === "agent_message_chunk" ? "agent" : "thought", update);
        break;
      case "tool_call":
      case "tool_call_update":
        this.startPastTurn();
        this.mergeTool(update);
        break;
      case "plan":
        this.open = undefined;
        this.show("plan", { entries: update.entries });
        break;
      case "usage_update":
        if (this.turn) {
          const cost = update.cost && { session_cost: update.cost.amount, currency: update.cost.currency };
          this.turn.usage = { ...this.turn.usage, context_used: update.used, context_size: update.size, ...cost };
          this.show("usage", { turn: this.turn.number, usage: this.turn.usage });
        }
        break;
      case "current_mode_update":
        if (this.modes) this.modes.currentModeId = update.currentModeId;
        for (const option of this.config) if (option.category === "mode") option.value = update.currentModeId;
        this.configure({});
        break;
      case "config_option_update":
        this.configure(update);
        break;
      case "session_info_update":
        if (update.title !== undefined) this.title = update.title;
        this.configure({});
        break;
      case "available_commands_update":
        this.commands = update.availableCommands.map(({ name, description, input }) => ({
          name,
          description,
          hint: input?.hint,
        }));
        this.configure({});
        break;
      default:
    }
  }

  private addChunk(role: Role, { content, messageId }: acp.ContentChunk): void {
    if (content.type !== "text") {
      this.show("content", { turn: this.turn?.number, role, block: content });
      return;
    }
    if (!content.text) return;
    const key = messageId && `${role} ${messageId}`;
    const known = key ? this.named.get(key) : this.open;
    const message = known?.role === role ? known : { number: ++messages, role, turn: this.turn, text: "" };
    if (key) this.named.set(key, message);
    if (message.turn === this.turn) this.open = message;
    if (role === "agent" && message !== known && this.turn) this.turn.reply = message;
    message.text += content.text;
    this.show("text", { turn: message.turn?.number, message: message.number, role, text: content.text });
  }

  /** Returns the call as it is now shown. */
  mergeTool(update: acp.ToolCallUpdate): object {
    const tool = this.tools.get(update.toolCallId) ?? { call: { toolCallId: update.toolCallId }, turn: this.turn };
    Object.assign(tool.call, Object.fromEntries(Object.entries(update).filter(([, value]) => value != null)));
    this.tools.set(update.toolCallId, tool);
    this.open = undefined;
    this.show("tool", row(tool));
    return row(tool);
  }

  rawInput(toolCallId: string): unknown {
    return this.tools.get(toolCallId)?.call.rawInput;
  }

  refuseTool(toolCallId: string): void {
    Object.assign(this.tools.get(toolCallId) ?? {}, { isRefused: true });
    this.mergeTool({ toolCallId });
  }

  configure(settings: Pick<acp.NewSessionResponse, "modes" | "configOptions">): void {
    this.modes = settings.modes ?? this.modes;
    const known = settings.configOptions?.filter(({ type }) => ["select", "boolean"].includes(type));
    this.config = known?.map(configRow) ?? this.config;
    const [mode, model] = ["mode", "model"].map((wanted) => this.config.find(({ category }) => category === wanted));
    this.show("state", {
      mode: mode?.value ?? this.modes?.currentModeId,
      modes: mode?.values ?? this.modes?.availableModes.map(({ id }) => id) ?? [],
      model: model?.value,
      models: model?.values ?? [],
      config: this.config,
      title: this.title,
      commands: this.commands,
    });
  }
}

function textOf(block: acp.ContentBlock): string {
  return block.type === "text" ? block.text : "";
}

function configRow(option: acp.SessionConfigOption): Session["config"][number] {
  const values =
    option.type === "boolean"
      ? [true, false]
      : option.options.flatMap((item) => ("group" in item ? item.options : [item])).map(({ value }) => value);
  return { id: option.id, value: option.currentValue, category: option.category, values };
}

/** The schema has no `usage` in a prompt's result, but agents send it. */
function tokens(answer: acp.PromptResponse): object {
  const { usage } = answer as { usage?: Record<string, unknown> | null };
  return {
    total_tokens: usage?.totalTokens,
    input_tokens: usage?.inputTokens,
    output_tokens: usage?.outputTokens,
    thought_tokens: usage?.thoughtTokens,
    cached_read_tokens: usage?.cachedReadTokens,
    cached_write_tokens: usage?.cachedWriteTokens,
  };
}

function row({ call, turn, isRefused }: Tool): object {
  const content = call.content ?? [];
  const unsettled = turn?.isOver ? "unfinished" : "running";
  const ended = call.status === "failed" ? "failed" : unsettled;
  return {
    id: call.toolCallId,
    turn: turn?.number,
    title: call.title,
    kind: call.kind ?? "other",
    status: call.status ?? "pending",
    outcome: isRefused ? "refused" : call.status === "completed" ? "succeeded" : ended,
    output: content.flatMap((item) => (item.type === "content" ? [textOf(item.content)] : [])).join("\n"),
    locations: (call.locations ?? []).map(({ path }) => path),
    terminals: content.flatMap((item) => (item.type === "terminal" ? [item.terminalId] : [])),
    diffs: content
      .filter((item) => item.type === "diff")
      .map(({ path, oldText, newText }) => ({
        path,
        change: call.kind === "delete" ? "deleted" : oldText == null ? "added" : "modified",
        old: oldText,
        new: newText,
      })),
  };
}

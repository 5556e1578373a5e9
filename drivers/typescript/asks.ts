// What waits for the user: permissions, forms and URLs.

import * as acp from "@agentclientprotocol/sdk";

import { type Act, type Answer, emit } from "./protocol.js";
import type { Session } from "./session.js";

type Reaction = Extract<Act, { id: number }>;

/** The parts of a form field's schema that the client knows, whatever its type. */
interface Field {
  type: string;
  title?: string | null;
  description?: string | null;
  default?: unknown;
  minimum?: number | null;
  maximum?: number | null;
  enum?: string[] | null;
  oneOf?: acp.EnumOption[] | null;
  anyOf?: acp.EnumOption[] | null;
  items?: Field;
}

export class Asks {
  private count = 0;
  private readonly waiting = new Map<number, { session: unknown; take(act: Reaction): void; drop(): void }>();

  take(act: Reaction): void {
    const ask = this.waiting.get(act.id);
    if (!ask) throw new Error("that no longer waits for an answer");
    ask.take(act);
  }

  /** Drops what waits in this session, or in all. */
  withdraw(session?: string): void {
    for (const ask of this.waiting.values()) if (session === undefined || ask.session === session) ask.drop();
  }

  /** Shows the event, and waits until `read` makes a result of the user's acts. Gives nothing if it is withdrawn. */
  private ask<T>(
    event: string,
    fields: { session: unknown } & Record<string, unknown>,
    signal: AbortSignal,
    read: (act: Reaction) => T | undefined,
  ): Promise<T | undefined> {
    const id = ++this.count;
    return new Promise((resolve) => {
      const settle = (result?: T) => {
        if (this.waiting.delete(id)) emit("resolved", { session: fields.session, id });
        resolve(result);
      };
      const drop = () => {
        settle();
      };
      const take = (act: Reaction) => {
        const result = read(act);
        if (result !== undefined) settle(result);
      };
      this.waiting.set(id, { session: fields.session, take, drop });
      emit(event, { id, ...fields });
      if (signal.aborted) drop();
      else signal.addEventListener("abort", drop);
    });
  }

  async permission(
    session: Session,
    { toolCall, options }: acp.RequestPermissionRequest,
    signal: AbortSignal,
  ): Promise<acp.RequestPermissionResponse> {
    const fields = {
      session: session.id,
      tool: session.mergeTool(toolCall),
      raw_input: session.rawInput(toolCall.toolCallId),
      options: options.map(({ optionId, name, kind }) => ({ id: optionId, name, kind })),
    };
    const read = (act: Reaction) => options.find(({ optionId }) => "option" in act && optionId === act.option) ?? null;
    const option = session.isCancelled ? null : await this.ask("permission", fields, signal, read);
    if (option?.kind.startsWith("reject")) session.refuseTool(toolCall.toolCallId);
    return { outcome: option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" } };
  }

  async question(
    agent: string,
    request: acp.CreateElicitationRequest,
    signal: AbortSignal,
  ): Promise<acp.CreateElicitationResponse> {
    const scope = "sessionId" in request ? { session: request.sessionId, tool: request.toolCallId } : {};
    const about = { session: undefined, ...scope, agent, message: request.message };
    let result: acp.CreateElicitationResponse | undefined;
    if (acp.CreateElicitationRequest.isUrl(request)) {
      const fields = { ...about, url: request.url, host: new URL(request.url).hostname };
      result = await this.ask("question", fields, signal, ({ act }) => ({
        action: act === "answer" ? "accept" : "decline",
      }));
    } else if (acp.CreateElicitationRequest.isForm(request)) {
      const { properties = {}, required } = request.requestedSchema;
      const left = Object.entries(properties as Record<string, Field>);
      const questions = left.map(([name, field]) => describe(name, field, !required?.includes(name)));
      const content: Record<string, NonNullable<Answer>> = {};
      result = await this.ask("question", { ...about, questions }, signal, (act) => {
        if (act.act !== "answer") return { action: "decline" };
        if (left[0]) {
          const [name, field] = left[0];
          if (act.answer !== null) content[name] = parse(field, act.answer);
          else if (required?.includes(name)) throw new Error(`${name} is required`);
          left.shift();
        }
        return left.length > 0 ? undefined : { action: "accept", content };
      });
    }
    return result ?? { action: "cancel" };
  }
}

function choices(field: Field): acp.EnumOption[] {
  const { oneOf, anyOf, enum: values } = field.items ?? field;
  return oneOf ?? anyOf ?? values?.map((value) => ({ const: value, title: value })) ?? [];
}

function describe(name: string, field: Field, optional: boolean): object {
  if (!["string", "number", "integer", "boolean", "array"].includes(field.type)) {
    throw acp.RequestError.invalidParams(undefined, `${name} has an unknown type`);
  }
  const options = choices(field).map(({ title, description }) => ({ label: title, description }));
  return {
    text: field.description ?? field.title ?? name,
    header: field.title,
    options,
    multiple: field.type === "array",
    free_text: options.length === 0,
    optional,
    default: field.default,
  };
}

/** The value to send for the user's answer. Throws if the field does not take it. */
function parse(field: Field, answer: NonNullable<Answer>): NonNullable<Answer> {
  const refuse = (): never => {
    throw new Error(`${JSON.stringify(answer)} does not fit the field`);
  };
  const options = choices(field);
  const pick = (label: string) =>
    options.length === 0
      ? label
      : ((options.find(({ title }) => title === label) ?? options.find((option) => option.const === label))?.const ??
        refuse());
  if (field.type === "array") return [answer].flat().map(String).map(pick);
  if (field.type === "string") return pick(String(answer));
  if (field.type === "boolean") return typeof answer === "boolean" ? answer : refuse();
  const number = Number(answer);
  const isInRange = number >= (field.minimum ?? -Infinity) && number <= (field.maximum ?? Infinity);
  return isInRange && (field.type === "number" || Number.isInteger(number)) ? number : refuse();
}

import type { Destination } from '../wait';
import type { Waits } from '../waits';
import type { TitleState } from './agentTitles';

/** `gone`: nothing more is known of it, as after an interruption. */
export type AgentState = TitleState | 'failed' | 'gone';

export interface Agent {
  name: string;
  /** The name of the folder that it works in. */
  folder: string | undefined;
  destination: Destination;
}

/** Turns the states of agents, from titles and hooks alike, into waits, and tells namesakes apart. */
export class Agents {
  private readonly known = new Map<unknown, Agent & { label: string }>();

  constructor(private readonly waits: Waits) {}

  report(key: unknown, agent: Agent, state: AgentState): void {
    const { waits } = this;
    const label = this.labelFor(key, agent);
    // The command that started the agent is no wait of its own.
    if (waits.get(key)?.kind !== 'agent') {
      waits.forget(key);
    }
    const wait = waits.get(key);
    if (state === 'working' || state === 'needsYou') {
      if (!wait) {
        waits.start(key, { kind: 'agent', label, destination: agent.destination });
      }
      waits[state === 'working' ? 'resume' : 'ask'](key);
    } else if (state === 'gone') {
      waits.forget(key);
    } else if (state !== 'stopped' || !wait?.needsYou) {
      // A title that only says "stopped" knows less than a hook that has said why.
      waits.end(key, { outcome: state });
    }
  }

  /** The agent has exited, so another may have its name. */
  release(key: unknown): void {
    this.known.delete(key);
  }

  private labelFor(key: unknown, agent: Agent): string {
    const { name, folder } = agent;
    const before = this.known.get(key);
    if (before?.name === name) {
      return before.label;
    }
    const namesakes = [...this.known.values()].filter((other) => other.name === name);
    const hasOwnFolder = folder && namesakes.every((other) => other.folder !== folder);
    const numbered = namesakes.map((_, index) => `${name} ${index + 2}`);
    const labels = [name, ...(hasOwnFolder ? [`${name} (${folder})`] : []), ...numbered];
    const label = labels.find((each) => namesakes.every((other) => other.label !== each))!;
    this.known.set(key, { ...agent, label });
    return label;
  }
}

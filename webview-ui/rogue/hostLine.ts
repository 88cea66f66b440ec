import { type Request, type ToHost, ToPanel } from '../../src/protocol/rogue/panel';
import { HostLine } from '../common/hostLine';

export const host = new HostLine<ToHost, ToPanel>(ToPanel);

export function request(what: Request): () => void {
  return () => host.post({ type: 'request', request: what });
}

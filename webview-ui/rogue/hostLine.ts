import { type ToHost, ToPanel } from '../../src/protocol/rogue';
import { HostLine } from '../common/hostLine';

export const host = new HostLine<ToHost, ToPanel>(ToPanel);

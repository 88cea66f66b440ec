// The test's end of the line to test/extensions/driver.
import { EventEmitter, once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';

/** The driver extension of one window. */
export class Driver {
  private readonly replies = new EventEmitter();
  private calls = 0;

  constructor(private readonly socket: Socket) {
    const lines = createInterface({ input: socket });
    lines.on('line', (line) => {
      const reply = JSON.parse(line);
      this.replies.emit(String(reply.id), reply);
    });
    // A window that is reloaded or killed breaks the line.
    lines.on('error', () => undefined);
  }

  async call(method: string, ...args: unknown[]) {
    const id = ++this.calls;
    this.socket.write(`${JSON.stringify({ id, method, args })}\n`);
    const [{ result, error }] = await once(this.replies, String(id));
    if (error) {
      throw new Error(`${method} ${args[0] ?? ''}: ${error}`);
    }
    return result;
  }
}

/** Hears from the driver of each window that opens. */
export class DriverServer {
  private readonly server = createServer({ noDelay: true }).unref();

  /** Gives the port. */
  async listen() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return (this.server.address() as AddressInfo).port;
  }

  /** Call it before the window opens. */
  async next() {
    const [socket] = await once(this.server, 'connection');
    return new Driver(socket);
  }

  close() {
    this.server.close();
  }
}

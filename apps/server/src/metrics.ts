import { createServer, type Server } from 'node:http';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

export class Metrics {
  readonly #registry = new Registry();

  readonly commands = new Counter({
    name: 'plot_armor_commands_total',
    help: 'Commands answered, by `ok` or the code of the refusal',
    labelNames: ['result'],
    registers: [this.#registry],
  });

  readonly commandSeconds = new Histogram({
    name: 'plot_armor_command_seconds',
    help: 'Time from a command to its answer',
    buckets: [0.002, 0.005, 0.02, 0.1, 0.5, 2],
    registers: [this.#registry],
  });

  readonly stalledReaders = new Counter({
    name: 'plot_armor_stalled_readers_total',
    help: 'Sockets dropped for falling behind',
    registers: [this.#registry],
  });

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name: `plot_armor_${name}`,
      help,
      registers: [this.#registry],
      collect: () => gauge.set(read()),
    });
  }

  /** A server of its own, so that the metrics are never on the public port. */
  server(): Server {
    collectDefaultMetrics({ register: this.#registry, eventLoopMonitoringPrecision: 100 });
    return createServer(async (request, response) => {
      if (request.url !== '/metrics') return void response.writeHead(404).end();
      const text = await this.#registry.metrics();
      response.writeHead(200, { 'content-type': this.#registry.contentType }).end(text);
    });
  }
}

import { check } from '@plot-armor/referee/decide';
import type { FastifyError, FastifyReply, FastifyRequest, FastifySchemaCompiler } from 'fastify';
import type { z } from 'zod';
import { pickLocale } from '../locale';
import { Refused } from '../refused';

/** Requests are checked as commands are, so that both name their faults in the same way. */
export const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema }) =>
  (data) => {
    const checked = check(schema, data);
    return checked.ok
      ? { value: checked.value }
      : { error: new Refused({ code: 'invalid', fields: checked.faults }) };
  };

/** Fastify's own complaints about a request, as refusals. */
export function asRefusal(error: unknown): unknown {
  const { statusCode = 500, code = '' } = error as Partial<FastifyError>;
  if (error instanceof Refused || statusCode >= 500) return error;
  if (statusCode === 413) return new Refused('too_large');
  return new Refused(statusCode === 400 || code.startsWith('FST_ERR_CTP') ? 'malformed' : 'not_found');
}

export function refuse(request: FastifyRequest, reply: FastifyReply, refused: Refused): FastifyReply {
  const error = refused.problem(pickLocale(request.headers['accept-language']));
  return reply.code(refused.status).type('application/json').send(JSON.stringify({ error }));
}

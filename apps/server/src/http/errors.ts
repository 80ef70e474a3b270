import { matchLocale } from '@plot-armor/messages';
import { BadFile } from '@plot-armor/protocol/file-faults';
import { check } from '@plot-armor/referee/server';
import type { FastifyError, FastifyReply, FastifyRequest, FastifySchemaCompiler } from 'fastify';
import type { z } from 'zod';
import { FaultsError } from '../files/faults-error';
import { RequestError } from '../request-error';

/** Requests are checked as commands are, so that both name their faults in the same way. */
export const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema }) =>
  (data) => {
    const checked = check(schema, data);
    return checked.ok
      ? { value: checked.value }
      : { error: new RequestError({ code: 'invalid', fields: checked.faults }) };
  };

/** Fastify's own complaints about a request, and a file's faults, as refusals. */
export function asRefusal(error: unknown): unknown {
  if (error instanceof BadFile) return new FaultsError(error);
  const { statusCode = 500, code = '' } = error as Partial<FastifyError>;
  if (error instanceof RequestError || statusCode >= 500) return error;
  if (statusCode === 413) return new RequestError('too_large');
  return new RequestError(statusCode === 400 || code.startsWith('FST_ERR_CTP') ? 'malformed' : 'not_found');
}

export function refuse(request: FastifyRequest, reply: FastifyReply, refused: RequestError): FastifyReply {
  const error = refused.problem(matchLocale(request.headers['accept-language']));
  // A download may have set these before it failed.
  reply.removeHeader('content-disposition').header('cache-control', 'no-store');
  return reply.code(refused.status).type('application/json').send(JSON.stringify({ error }));
}

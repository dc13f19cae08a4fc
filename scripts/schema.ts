/** Prints `candor.schema.json`. */
import { toJsonSchema } from '@valibot/to-json-schema';
import { SCHEMA } from '../server/settings.ts';

console.log(JSON.stringify({ title: "Candor's settings", ...toJsonSchema(SCHEMA) }, undefined, 2));

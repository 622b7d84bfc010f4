/** Why DSH's tool would turn a call down. */
export class Refusal extends Error {}

/** Why DSH's tool would turn a call down. */
export class ToolRefusal extends Error {}

/** A mistake in what the user typed, pasted or linked to. Its message is meant for them. */
export class InputProblem extends Error {}

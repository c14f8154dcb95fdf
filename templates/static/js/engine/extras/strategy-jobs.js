// The jobs of strategy.
export {};

// The jobs of sheet.
export {};

// data/ needs nothing beyond what every page has.
export {};

// The light element, with the reader for links and other texts.
import './variant-grid/reader.js';

export * from './variant-grid/light.js';

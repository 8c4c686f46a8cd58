import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { ReactApp } from './apps.js';

createRoot(document.body.appendChild(document.createElement('div'))).render(createElement(ReactApp));

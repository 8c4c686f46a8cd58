import { createElement } from 'react';
import { renderToString as renderReact } from 'react-dom/server';
import { createSSRApp } from 'vue';
import { renderToString as renderVue } from 'vue/server-renderer';
import { ReactApp, VueApp } from './apps.js';

console.log(renderReact(createElement(ReactApp)));
console.log(await renderVue(createSSRApp(VueApp)));

import { createApp } from 'vue';
import { VueApp } from './apps.js';

createApp(VueApp).mount(document.body.appendChild(document.createElement('div')));

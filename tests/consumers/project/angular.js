// Angular binds `[readonly]` to the property `readOnly`.
import '@angular/compiler';
import 'valid-sudoku/grid';
import { Component, CUSTOM_ELEMENTS_SCHEMA, signal } from '@angular/core';
import { bootstrapApplication } from '@angular/platform-browser';

class Game {
  state = signal({ givens: '5'.padEnd(81, '.') });
  isLocked = signal(false);
}

Component({
  selector: 'main',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <sudoku-grid [state]="state()" [readonly]="isLocked()" (input)="state.set($event.target.state)" />
    <output>{{ state().value }}</output>
    <button (click)="isLocked.set(true)">Lock</button>`,
})(Game);

document.body.append(document.createElement('main'));
bootstrapApplication(Game);

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { forWindowsShell } from '../../scripts/run.js';

test('each word of a Windows command line stays one word', () => {
  assert.equal(
    forWindowsShell(['C:\\My work\\tsc.cmd', 'a&b', '', 'C:\\out dir\\', 'say "hi"', '%PATH%']),
    '"C:\\My work\\tsc.cmd" "a&b" "" "C:\\out dir\\\\" "say ""hi""" ""^%"PATH"^%""',
  );
});

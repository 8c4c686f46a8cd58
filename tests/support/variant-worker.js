// The page's Worker for variants, on the tests' clock.
import '/tests/support/clock.js';
import '/www/bundle/variant.js?itself';

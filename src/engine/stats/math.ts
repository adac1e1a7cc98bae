// Runtimes disagree in the last bit of their own versions of these, and a seed must give the same bytes everywhere.
export { default as atan2 } from "@stdlib/math-base-special-atan2";
export { default as exp } from "@stdlib/math-base-special-exp";
export { default as lnGamma } from "@stdlib/math-base-special-gammaln";
export { default as ln } from "@stdlib/math-base-special-ln";
export { default as pow } from "@stdlib/math-base-special-pow";

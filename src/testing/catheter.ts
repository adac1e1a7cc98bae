/** The procedure that was taught in the Conformance Checking Challenge 2019 (Munoz-Gama et al.), in its log's names. */
export const TAUGHT = [
  "Prepare implements, Hand washing, Get in sterile clothes, Clean puncture area, Drap puncture area",
  "Ultrasound configuration, Gel in probe, Cover probe, Put sterile gel, Position probe, Position patient",
  "one of the three identifications, Anesthetize, Puncture, Blood return (on failure back to Puncture), Drop probe",
  "Remove syringe, Guidewire install, Remove trocar, one of the two wire checks",
  "Wire in good position (on failure back to Puncture), Widen pathway, Advance catheter, Remove guidewire",
  "Check flow and reflow, Check catheter position",
].join(", ");

"""The deployment's public Merkle log: its formats, its sequencer, and the witness that follows it."""

bits: bits
nats: nats
other_unit: base-{{ base }} units

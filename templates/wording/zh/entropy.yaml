bits: 比特
nats: 奈特
other_unit: '{{ base }} 进制单位'

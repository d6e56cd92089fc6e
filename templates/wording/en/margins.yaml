unused: 'This kernel has no such parameter, so it is ignored: {{ names }}.'

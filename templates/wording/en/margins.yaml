unused: 'This kernel has no such parameter, so it is ignored: {{ names }}.'
zero_label: The label $0$ is written as $-1$ here.

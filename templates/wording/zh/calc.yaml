text: '{{ text }}'
equation: ${{ symbol }} = {{ value }}$
with_unit: ${{ symbol }} = {{ value }} thin {{ unit }}$
labelled: '{{ label }} {{ equation }}'
inputs: 已知 {{ values }}。
answer: '{{ values }}。'

marks: The {{ count }} marks
who: Student
styles: The share is {{ styles }}.
flat: Rank {{ rank }} of {{ shape }}, null vector ${{ null }}$, first axis ${{ axis }}$.
answer: '*{{ best }}* leads, and $sigma = {{ sigma }}$.'

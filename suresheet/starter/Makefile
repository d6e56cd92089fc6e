.PHONY: pdf check watch

pdf:
	suresheet build

check:
	suresheet check --strict

watch:
	suresheet watch

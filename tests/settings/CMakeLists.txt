sheepdog_test(settings settings scratch)
sheepdog_test(bests settings scratch)
sheepdog_test(bindings input)

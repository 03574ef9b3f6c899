sheepdog_test(symbols snapshot)
sheepdog_test(snapshot snapshot)

sheepdog_test(address protocol)
sheepdog_test(identity protocol scratch)
sheepdog_test(message protocol)

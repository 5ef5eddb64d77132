### Whether other devices can reach a server that runs on the reader's own computer.

reach-title = Letting friends in
reach-closed = <b>Friends can’t reach this address yet:</b> only this computer can open it.
reach-warning = If you let them in, anyone on your network can open the game until you stop it.
reach-no-network = Join a network and reload, or start the server with --host 0.0.0.0.
reach-help = Friends can’t connect?
reach-same-network = They must be on the same network as this computer, not on mobile data or a guest network, and its firewall must allow the connection.
reach-close = Shut the network out
reach-internet = Friends in other places need a public address: <hosting>how to play over the internet</hosting>.

## Buttons. $ip is an address, and $adapter the computer's name for a network, such as "Wi-Fi".

reach-open = Let friends in at { $ip } ({ $adapter })
reach-open-virtual = Let friends in at { $ip } ({ $adapter }, probably virtual)
reach-use = Use { $ip } ({ $adapter })
reach-use-virtual = Use { $ip } ({ $adapter }, probably virtual)

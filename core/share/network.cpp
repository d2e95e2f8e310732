#include "share/network.h"

#include "share/share_server.h"

namespace parma {

const Network* parmaNetwork() {
    static const Network network{
        parseEndpoint, localAddresses,
        [](const Endpoint& endpoint, const QByteArray& token) -> std::unique_ptr<Sharing> {
            return std::make_unique<ShareServer>(endpoint, ShareLimits(), token);
        }};
    return &network;
}

} // namespace parma

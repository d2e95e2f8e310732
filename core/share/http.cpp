#include "share/http.h"

#include "share/site.h"

#include <functional>
#include <httplib.h>
#include <string>

namespace parma {
namespace {

/// cpp-httplib reads and writes HTTP here, but in memory. On sockets of its own it would give each
/// client a thread to hold.
class HttpExchange : public httplib::Server {
public:
    explicit HttpExchange(const Site& site) {
        set_default_headers(
            {{"Cache-Control", "no-store"},
             {"Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; "
                                         "connect-src 'self'; img-src data:; base-uri 'none'; "
                                         "form-action 'none'; frame-ancestors 'none'"},
             {"Referrer-Policy", "no-referrer"},
             {"X-Content-Type-Options", "nosniff"}});
        set_pre_routing_handler(
            [this, &site](const httplib::Request& request, httplib::Response& response) {
                const auto file = site.find(QByteArray::fromStdString(request.path));
                if (!file || request.method != "GET") {
                    response.status = 404;
                } else if (m_knownTag == file->tag.toStdString()) {
                    response.status = 304;
                } else {
                    response.status = 200;
                    response.set_header("ETag", file->tag.toStdString());
                    response.set_content(file->bytes.toStdString(), file->type.toStdString());
                }
                return HandlerResponse::Handled;
            });
        set_error_handler(Handler([](const httplib::Request& /*request*/,
                                     httplib::Response& response) { response.status = 404; }));
    }

    QByteArray answer(const QByteArray& request) {
        const auto length = static_cast<size_t>(request.size());
        httplib::detail::BufferStream stream;
        stream.write(request.constData(), length);
        process(*this, stream, [this](httplib::Request& parsed) {
            m_knownTag = parsed.get_header_value("If-None-Match");
            // No ranges and no compression, with which a short request could ask for much work.
            parsed.headers.clear();
            parsed.ranges.clear();
        });
        return QByteArray::fromStdString(stream.get_buffer().substr(length));
    }

private:
    /// Later releases than Debian 12's also take the two ends' addresses.
    template <class Self>
    static void process(Self& self, httplib::Stream& stream,
                        const std::function<void(httplib::Request&)>& prepare) {
        bool closed = false;
        if constexpr (requires { self.process_request(stream, true, closed, prepare); })
            self.process_request(stream, true, closed, prepare);
        else
            self.process_request(stream, "", 0, "", 0, true, closed, prepare);
    }

    std::string m_knownTag;
};

} // namespace

QByteArray httpAnswer(const Site& site, const QByteArray& request) {
    try {
        return HttpExchange(site).answer(request);
    } catch (const std::exception&) {
        return {}; // a request that the library chokes on must not end the fight
    }
}

} // namespace parma

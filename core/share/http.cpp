#include "share/http.h"

#include <QList>
#include <functional>
#include <httplib.h>
#include <string>

namespace parma {
namespace {

/// cpp-httplib reads and writes HTTP here, but in memory. On sockets of its own it would give each
/// client a thread to hold.
class HttpExchange : public httplib::Server {
public:
    explicit HttpExchange(const HttpAnswer& answer) {
        set_default_headers(
            {{"Cache-Control", "no-store"},
             {"Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; "
                                         "connect-src 'self'; img-src data:; base-uri 'none'; "
                                         "form-action 'none'; frame-ancestors 'none'"},
             {"Referrer-Policy", "no-referrer"},
             {"X-Content-Type-Options", "nosniff"}});
        set_pre_routing_handler(
            [answer](const httplib::Request& /*request*/, httplib::Response& response) {
                response.status = answer.status;
                if (!answer.tag.isEmpty())
                    response.set_header("ETag", answer.tag.toStdString());
                if (!answer.bytes.isEmpty())
                    response.set_content(answer.bytes.toStdString(),
                                         answer.type.toStdString() + "; charset=utf-8");
                return HandlerResponse::Handled;
            });
    }

    /// Shows the request to `look`, if it can be read, and returns the answer.
    QByteArray play(const QByteArray& head,
                    const std::function<void(const httplib::Request&)>& look) {
        const auto length = static_cast<size_t>(head.size());
        httplib::detail::BufferStream stream;
        stream.write(head.constData(), length);
        process(*this, stream, [&](httplib::Request& parsed) {
            look(parsed);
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
};

} // namespace

std::optional<HttpRequest> readHttp(const QByteArray& head) {
    std::optional<HttpRequest> read;
    try {
        HttpExchange({}).play(head, [&](const httplib::Request& request) {
            const auto header = [&](const char* name) {
                return QByteArray::fromStdString(request.get_header_value(name));
            };
            read = {QByteArray::fromStdString(request.method),
                    QByteArray::fromStdString(request.path),
                    header("Authorization").split(' ').value(1),
                    header("If-None-Match"),
                    request.has_param("wait"),
                    header("Content-Length").toLongLong()};
        });
    } catch (const std::exception&) {
        return std::nullopt; // a request that the library chokes on must not end the fight
    }
    return read;
}

QByteArray writeHttp(const HttpAnswer& answer) {
    // Never to the client's own request, which could ask for much work in ranges and compression.
    return HttpExchange(answer).play("GET / HTTP/1.1\r\n\r\n", [](const httplib::Request&) {});
}

} // namespace parma

#include "import/entities.h"

#include <QRegularExpression>
#include <libxml/HTMLparser.h>
#include <memory>

namespace parma {

QString withEntitiesRead(const QString& text) {
    static const QRegularExpression entity(R"(&#?\w++;)");
    if (!text.contains(entity))
        return text;
    const QByteArray html = "<pre>" + text.toUtf8().replace('<', "&lt;") + "</pre>";
    const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> page(
        htmlReadMemory(html.constData(), static_cast<int>(html.size()), nullptr, "UTF-8",
                       HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_NONET),
        xmlFreeDoc);
    const std::unique_ptr<xmlChar, xmlFreeFunc> content(
        xmlNodeGetContent(xmlDocGetRootElement(page.get())), xmlFree);
    return QString::fromUtf8(reinterpret_cast<const char*>(content.get()));
}

} // namespace parma
